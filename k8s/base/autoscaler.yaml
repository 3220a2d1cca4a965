apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lonehand
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: lonehand
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 80
  behavior:
    # Each pod that leaves sends its watchers to the others at once.
    scaleDown:
      policies:
        - {type: Pods, value: 1, periodSeconds: 60}
