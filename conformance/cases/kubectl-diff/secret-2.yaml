apiVersion: v1
kind: Secret
metadata:
  name: login
stringData:
  user: admin
  password: second
  pin: '1234'
