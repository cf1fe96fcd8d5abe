id: user-states
ask: {en: "What is the account's status?", zh: "账户的状态是什么？"}
run: "kubectl get users"
where: control-plane
also: "^kubectl get (user|users\\.iam\\.kubesphere\\.io)( admin)?$"
readings:
  inactive: {matches: "^admin([[:space:]]|$)", unless: "[[:space:]](Active|AuthLimitExceeded|Disabled)", en: "admin has no status", zh: "admin 没有状态"}
  locked: {matches: "[[:space:]]AuthLimitExceeded", en: "AuthLimitExceeded", zh: "状态为 AuthLimitExceeded"}
  active: {matches: "^admin[[:space:]].*Active", lacks: "AuthLimitExceeded", en: "Active", zh: "状态为 Active", sound: true}
samples:
- {output: "NAME EMAIL STATUS\nadmin admin@example.com", reading: inactive, origin: written}
- {output: "NAME EMAIL STATUS\nadmin admin@example.com AuthLimitExceeded", reading: locked, origin: written}
- {output: "NAME EMAIL STATUS\nadmin admin@example.com Active", reading: active, origin: written}
