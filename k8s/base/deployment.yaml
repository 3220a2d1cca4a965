apiVersion: apps/v1
kind: Deployment
metadata:
  name: lonehand
spec:
  # The number of replicas is the autoscaler's to set.
  selector:
    matchLabels:
      app.kubernetes.io/name: lonehand
  minReadySeconds: 5
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app.kubernetes.io/name: lonehand
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      # Or the Service called lonehand would set LONEHAND_PORT to tcp://ADDRESS:80.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # More than the drain, and then the ten seconds that requests in flight are given.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: lonehand
      containers:
        - name: lonehand
          image: lonehand:0.2.0
          ports:
            - name: http
              containerPort: 8000
          envFrom:
            - configMapRef:
                name: lonehand
          env:
            - name: LONEHAND_REDIS_URL
              valueFrom:
                secretKeyRef:
                  name: lonehand
                  key: redis-url
            - name: LONEHAND_API_KEY
              valueFrom:
                secretKeyRef:
                  name: lonehand
                  key: api-key
                  optional: true
            - name: LONEHAND_BACKEND_KEY
              valueFrom:
                secretKeyRef:
                  name: lonehand
                  key: backend-key
                  optional: true
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 60
          # Restarting would not bring Redis back, so only readiness depends on it.
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 4
            failureThreshold: 2
          # No CPU limit: throttling would stall every request in the process.
          resources:
            requests: {cpu: 500m, memory: 384Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
