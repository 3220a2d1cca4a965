apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: lonehand
  # For controllers that read ingress-nginx's annotations. docs/operations.md lists what any other
  # must do.
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 20m
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "120"
    # Its lines would hold the ?token= of a stream.
    nginx.ingress.kubernetes.io/enable-access-log: "false"
spec:
  ingressClassName: nginx
  tls:
    - hosts: [lonehand.example.com]
      secretName: lonehand-tls
  rules:
    - host: lonehand.example.com
      http:
        paths:
          # The service itself refuses /metrics to a request that came through a proxy.
          - path: /
            pathType: Prefix
            backend:
              service:
                name: lonehand
                port:
                  name: http
