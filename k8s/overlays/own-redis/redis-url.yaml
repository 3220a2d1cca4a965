apiVersion: apps/v1
kind: Deployment
metadata:
  name: lonehand
spec:
  template:
    spec:
      containers:
        - name: lonehand
          env:
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef:
                  name: lonehand
                  key: redis-password
            - name: LONEHAND_REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@redis:6379
              valueFrom: null
