id: howto-external-login
kind: howto
stage: console
certainty: confirmed
title:
  en: "Log in with LDAP, OIDC or another provider"
  zh: "对接 LDAP、OIDC 等第三方登录"
explanation:
  en: "A provider has a `name`, a `type` such as `OIDCIdentityProvider`, a `mappingMethod` and its `provider` settings. Where they go depends on the release."
  zh: "身份提供者包含 `name`、`type`（如 `OIDCIdentityProvider`）、`mappingMethod` 和 `provider` 设置。写在哪里取决于版本。"
steps:
- en: "On 4.1, put them under the key `configuration.yaml` of a Secret in kubesphere-system, with the type `config.kubesphere.io/identityprovider` and the label `config.kubesphere.io/type: identityprovider`."
  zh: "在 4.1 上，把它们写到 kubesphere-system 中某个 Secret 的 `configuration.yaml` 键下，类型为 `config.kubesphere.io/identityprovider`，标签为 `config.kubesphere.io/type: identityprovider`。"
  skip_when: "kubesphere < 4"
- en: "On 3.4, list them under `authentication.oauthOptions.identityProviders` in the ClusterConfiguration, then restart ks-apiserver. Do not edit kubesphere-config: the installer rewrites it."
  zh: "在 3.4 上，把它们列在 ClusterConfiguration 的 `authentication.oauthOptions.identityProviders` 下，再重启 ks-apiserver。不要直接改 kubesphere-config，安装器会重写它。"
  skip_when: "kubesphere >= 4"
cues:
- {words: "ldap|oidc|keycloak|sso|single sign-on|active directory|单点登录|第三方登录|统一认证 + !apiserver + integrate|set up|configure|对接|集成|接入|配置 + !$went-wrong + !$crash + !$stuck + !jenkins|harbor", weight: 0.8}
- {words: "ldap|oidc|oauth|oauth2|keycloak|sso|cas|active directory|ad 域|域账号|单点登录|第三方登录|统一认证|钉钉|企业微信|飞书 + $login|认证|authentication|对接|集成 + $asking + !$went-wrong + !$crash + !$stuck + !jenkins|harbor + !不了|不进", weight: 0.85}
- {words: "cas|oauth2|oidc|ldap|saml + 协议|protocol + $support + !$went-wrong", weight: 0.82}
- {words: "cas|oauth2|oidc|ldap|sso|单点登录 + $support + $asking + !$went-wrong", weight: 0.8}
phrasings:
  en:
  - "integrate with our LDAP directory"
  - "set up single sign-on"
  - "use Keycloak as the identity provider"
  - "configure OIDC authentication"
  - "let Active Directory users sign in"
  - "where do identityProviders go"
  - "add GitLab or GitHub OAuth login"
  - "is CAS authentication supported"
  - "let people sign in with GitHub, GitLab or Google accounts"
  - "use Okta or Azure AD for console authentication"
  zh:
  - "对接 LDAP"
  - "配置单点登录"
  - "用 Keycloak 做统一认证"
  - "OIDC 认证怎么配置"
  - "接入 AD 域账号"
  - "identityProviders 写在哪里"
  - "集成 GitLab 第三方登录"
  - "支持 CAS 认证吗"
  - "用企业微信、钉钉或 GitLab 账号登录"
  - "能不能用 AD 域账号登录"
  - "希望支持 keycloak、OAuth2 登录"
  - "公司的 LDAP 账号体系怎么集成"
  - "SSO 统一身份认证在哪配置"
  - "LDAP 登录"
  - "OIDC 登录"
  - "AD 域登录"
  - "4.x 对接 LDAP"
  - "支持 CAS、OAuth2 协议，集中管理账号"
  - "是否支持 CAS 或 OAuth2，统一管理账号"
see_also: [external-login-fails]
sources:
- https://github.com/kubesphere/kubesphere/blob/v3.4.1/pkg/apiserver/authentication/oauth/options.go
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/pkg/apiserver/authentication/identityprovider/configuration.go
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-core/config/templates/kubesphere-config.yaml.j2
examples:
  match:
  - "How do I integrate KubeSphere with LDAP?"
  - "KubeSphere 如何配置 OIDC 单点登录"
