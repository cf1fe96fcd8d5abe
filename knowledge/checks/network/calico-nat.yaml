id: calico-nat
ask: {en: 'Is outgoing NAT on for Calico''s pool?', zh: Calico 地址池是否开启了出站 NAT？}
run: kubectl get ippools.crd.projectcalico.org -o custom-columns=NAME:.metadata.name,NAT:.spec.natOutgoing
where: control-plane
readings:
  disabled: {matches: 'ipv4[^ ]* +(false|<none>)', en: 'No, false or <none>', zh: 否，false 或 <none>, harmless: true}
  enabled: {matches: 'ipv4[^ ]* +true', en: 'Yes, true', zh: 是，true, sound: true}
samples:
- output: |-
    NAME                  NAT
    default-ipv4-ippool   <none>
  reading: disabled
  origin: written
- output: |-
    NAME                  NAT
    default-ipv4-ippool   true
  reading: enabled
  origin: written
