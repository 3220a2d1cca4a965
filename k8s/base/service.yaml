apiVersion: v1
kind: Service
metadata:
  name: lonehand
spec:
  selector:
    app.kubernetes.io/name: lonehand
  ports:
    - name: http
      port: 80
      targetPort: http
