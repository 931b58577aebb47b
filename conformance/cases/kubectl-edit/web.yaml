apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels:
    team: shop
spec:
  replicas: 0
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: c
          image: nginx:1.27
          env:
            - { name: A, value: one }
---
apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  clusterIP: 10.43.0.80
  selector:
    app: web
  ports:
    - port: 80
