id: kubelet-certificate
ask: {en: 'Is the kubelet''s certificate valid?', zh: kubelet 的证书是否有效？}
run: sudo openssl verify -CAfile /etc/kubernetes/pki/ca.crt /var/lib/kubelet/pki/kubelet-client-current.pem
where: failing-node
collect: {needs: member}
readings:
  expired: {matches: 'lookup: ?certificate has expired', en: It has expired, zh: 已过期}
  not-yet-valid: {matches: 'lookup: ?certificate is not yet valid', en: It is not yet valid, zh: 尚未生效}
  other-ca:
    matches: 'lookup: ?(unable to get local issuer|certificate signature failure)'
    en: Another CA signed it
    zh: 由其他 CA 签发
  valid: {matches: ': OK$', en: It says OK, zh: 输出 OK, sound: true}
samples:
- {output: 'error 10 at 0 depth lookup: certificate has expired', reading: expired, origin: written}
- {output: 'error 9 at 0 depth lookup: certificate is not yet valid', reading: not-yet-valid, origin: written}
- {output: 'error 20 at 0 depth lookup: unable to get local issuer certificate', reading: other-ca, origin: written}
- {output: '/var/lib/kubelet/pki/kubelet-client-current.pem: OK', reading: valid, origin: written}
