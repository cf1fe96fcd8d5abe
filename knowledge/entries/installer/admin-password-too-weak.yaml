id: admin-password-too-weak
kind: incident
stage: installer
certainty: confirmed
title:
  en: The configured admin password is rejected
  zh: 配置的管理员密码不符合要求
explanation:
  en: "The 3.x installer checks `authentication.adminPassword` before it installs anything. It needs a digit, a lowercase and an uppercase letter. The message also asks for 8 to 64 characters, but 3.4.1 does not test the length, so one of those three is missing."
  zh: "3.x 的安装器在安装前会检查 `authentication.adminPassword`：必须包含数字、小写字母和大写字母。报错还要求 8 到 64 个字符，但 3.4.1 并不检查长度，所以是三类字符中缺了某一类。"
steps:
- en: "Set a password that meets the rule, or delete the line to get P@88w0rd. An empty value makes the installer generate a random one."
  zh: "设置符合规则的密码，或删除这一行以使用 P@88w0rd。值留空时，安装器会生成随机密码。"
  skip_when: kubesphere >= 4
- en: "On 4.x, set `authentication.adminPassword` in the ks-core chart's values, or leave it empty for P@88w0rd."
  zh: "4.x 请在 ks-core chart 的参数中设置 `authentication.adminPassword`，留空则使用 P@88w0rd。"
  skip_when: kubesphere < 4
signatures:
- {text: "Admin password must contain at least one number", weight: 0.95}
- {text: "\"assertion\": \"authentication.adminPassword is match", weight: 0.9}
cues:
- {words: "adminpassword + $fail|invalid|不符合", weight: 0.72}
phrasings:
  en:
  - "the installer rejects my adminPassword"
  - "Stop if bad admin password fails"
  - "admin password must contain a number"
  - "custom admin password breaks the install"
  - "password rule in cluster-configuration"
  - "I set a simple console password in cluster-configuration and the precheck fails"
  - "the installer stops at once complaining about upper and lower case"
  - "a short initial password aborts preinstall"
  zh:
  - "安装器不接受 adminPassword"
  - "bad admin password 检查失败"
  - "管理员密码必须包含数字和大小写"
  - "自定义密码后安装失败"
  - "配置文件里的密码不符合规则"
  - "配置里自定义了初始密码，安装器直接失败"
  - "提示密码必须包含大小写和数字"
  - "adminPassword 设得太简单装不了"
  - "preinstall 检查密码那步没过"
causes: [installer-task-failed, installer-wait-hang]
questions:
- ask: {en: "Did you set adminPassword yourself?", zh: "是否自己设置了 adminPassword？"}
commands:
- run: kubectl -n kubesphere-system edit clusterconfiguration ks-installer
  purpose: {en: "Correct the password; saving starts the installer again (KubeSphere 3.x)", zh: "修改密码，保存后安装器会重新运行（KubeSphere 3.x）"}
  where: control-plane
  risk: changes
  skip_when: kubesphere >= 4
  step: 1
sources:
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/preinstall/tasks/precheck.yaml
- https://github.com/kubesphere/kubesphere/blob/v4.1.3/config/ks-core/values.yaml
- https://github.com/kubesphere/ks-installer/blob/v3.4.1/roles/ks-core/ks-core/tasks/main.yaml
examples:
  match:
  - "fatal: [localhost]: FAILED! => {\"msg\": \"Admin password must contain at least one number, one lowercase letter, and one uppercase letter.\"}"
  - I set adminPassword and now ks-installer fails
