apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lonehand-to-redis
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: lonehand
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: redis
      ports:
        - port: 6379
---
# In, only from the service. Out, nothing.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: redis
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: lonehand
      ports:
        - port: 6379
