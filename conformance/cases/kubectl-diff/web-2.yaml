apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 3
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
          image: nginx:1.28
          env:
            - { name: B, value: two }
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
    - { name: http, port: 80 }
    - { name: admin, port: 81 }
