id: signing-requests
ask: {en: "Are approved certificate requests issued?", zh: "已批准的证书请求是否已签发？"}
run: "kubectl get csr"
where: control-plane
readings:
  unissued: {matches: "[[:space:]]Approved *$", en: "Approved, but not Issued", zh: "已批准但未签发"}
  issued: {matches: "Approved,Issued", lacks: "[[:space:]]Approved *$", en: "Approved and Issued", zh: "已批准并签发", sound: true}
  none: {en: "None is approved", zh: "没有已批准的请求", sound: true}
samples:
- {output: "NAME AGE SIGNERNAME REQUESTOR CONDITION\nadmin-csr-17 9m kubernetes.io/kube-apiserver-client system:serviceaccount:kubesphere-system:kubesphere Approved", reading: unissued, origin: written}
- {output: "NAME AGE SIGNERNAME REQUESTOR CONDITION\ncsr-x7k2p 9m kubernetes.io/kube-apiserver-client-kubelet system:node:node1 Approved,Issued", reading: issued, origin: written}
- {output: "No resources found", reading: none, origin: written}
