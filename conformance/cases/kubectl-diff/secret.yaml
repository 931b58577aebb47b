apiVersion: v1
kind: Secret
metadata:
  name: login
stringData:
  user: admin
  password: first
  hint: none
