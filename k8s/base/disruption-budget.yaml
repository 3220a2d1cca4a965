apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lonehand
spec:
  maxUnavailable: 1
  # While Redis is away no pod is ready, and that must not hold up the draining of a node.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: lonehand
