# The service with one Redis of its own, on a volume. The Secret `lonehand` holds redis-password.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: lonehand
labels:
  - pairs:
      app.kubernetes.io/part-of: lonehand
resources:
  - ../../base
  - redis.yaml
  - network-policy.yaml
patches:
  - path: redis-url.yaml
images:
  - name: lonehand
    newName: registry.example.com/lonehand
