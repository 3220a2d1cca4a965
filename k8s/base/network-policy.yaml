# In, only from namespaces that are labelled as clients. Out, only DNS: an overlay adds its Redis.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lonehand
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: lonehand
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels:
              lonehand-client: "true"
      ports:
        - port: http
  egress:
    # To any address, since a cluster's resolver may be a pod or may be on the node.
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
