id: helm-releases
ask: {en: 'Is a Helm release failed or pending?', zh: 是否有失败或挂起的 Helm release？}
run: helm list -A --failed --pending --uninstalling
where: control-plane
also: ^helm (ls|list) (-A -a|-a -A|-aA|-Aa)$
collect: {needs: helm}
readings:
  pending: {matches: '[[:space:]](pending-[a-z]+|uninstalling)[[:space:]]', en: One is pending, zh: 有挂起的}
  failed: {matches: '[[:space:]]failed[[:space:]]+[a-z0-9-]+-v?[0-9]', en: One has failed, zh: 有失败的}
  none: {en: 'No', zh: 否, sound: true}
samples:
- output: "NAME\tNAMESPACE\tREVISION\tUPDATED\tSTATUS\tCHART\tAPP VERSION\nks-core\tkubesphere-system\t1\t2025-03-01 10:00:00 +0000 UTC\tpending-install\tks-core-1.1.4\tv4.1.3"
  reading: pending
  origin: written
- output: "NAME\tNAMESPACE\tREVISION\tUPDATED\tSTATUS\tCHART\tAPP VERSION\nks-core\tkubesphere-system\t1\t2025-03-01 10:00:00 +0000 UTC\tfailed\tks-core-1.1.4\tv4.1.3"
  reading: failed
  origin: written
- {output: "NAME\tNAMESPACE\tREVISION\tUPDATED\tSTATUS\tCHART\tAPP VERSION", reading: none, origin: 'run:helm 3.19.0'}
