apiVersion: v1
kind: Namespace
metadata:
  name: lonehand
  labels:
    pod-security.kubernetes.io/enforce: restricted
    # Enforcement sees only pods; this tells whoever applies a Deployment that would make bad ones.
    pod-security.kubernetes.io/warn: restricted
