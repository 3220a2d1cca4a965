# The service alone. An overlay gives it a Redis; docs/operations.md says how to apply one.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: lonehand
labels:
  - pairs:
      app.kubernetes.io/part-of: lonehand
resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
  - network-policy.yaml
# The map's name holds a hash of these, so changing one replaces the pods.
configMapGenerator:
  - name: lonehand
    literals:
      - LONEHAND_DRAIN_SECONDS=10
      # Narrow this to the addresses of your ingress controller.
      - LONEHAND_TRUSTED_PROXIES=10.0.0.0/8,100.64.0.0/10,172.16.0.0/12,192.168.0.0/16,fc00::/7
