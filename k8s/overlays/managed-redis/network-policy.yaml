# Narrow this to the addresses and the port of your Redis: on a Cluster, of every node.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lonehand-to-redis
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: lonehand
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock: {cidr: 10.0.0.0/8}
        - ipBlock: {cidr: 172.16.0.0/12}
        - ipBlock: {cidr: 192.168.0.0/16}
      ports:
        - {port: 6379, endPort: 6380}
