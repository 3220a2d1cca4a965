# The service behind an Ingress, on a Redis that is run elsewhere. The Secret `lonehand` holds
# redis-url.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: lonehand
labels:
  - pairs:
      app.kubernetes.io/part-of: lonehand
resources:
  - ../../base
  - ingress.yaml
  - network-policy.yaml
configMapGenerator:
  - name: lonehand
    behavior: merge
    literals:
      - LONEHAND_ORIGINS=https://play.example.com
images:
  - name: lonehand
    newName: registry.example.com/lonehand
