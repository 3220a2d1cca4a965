apiVersion: v1
kind: Service
metadata:
  name: redis
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/name: redis
  ports:
    - name: redis
      port: 6379
      targetPort: redis
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: redis
spec:
  serviceName: redis
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: redis
  template:
    metadata:
      labels:
        app.kubernetes.io/name: redis
    spec:
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: redis
          image: docker.io/valkey/valkey:9.1
          workingDir: /data
          command: [valkey-server]
          args:
            - --appendonly
            - "yes"
            - --appendfsync
            - always
            - --save
            - ""
            # Half the container's limit, since rewriting the file can double the memory in use.
            - --maxmemory
            - 1gb
            - --maxmemory-policy
            - noeviction
            - --requirepass
            - $(REDISCLI_AUTH)
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef:
                  name: lonehand
                  key: redis-password
          ports:
            - name: redis
              containerPort: 6379
          # It listens while it reads its file, however long that takes, but answers no PING.
          livenessProbe:
            tcpSocket: {port: redis}
          readinessProbe:
            exec:
              command: [valkey-cli, -e, ping]
            periodSeconds: 5
            timeoutSeconds: 4
          resources:
            requests: {cpu: 250m, memory: 2Gi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: games
              mountPath: /data
  volumeClaimTemplates:
    - metadata:
        name: games
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 10Gi
