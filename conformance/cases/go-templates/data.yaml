apiVersion: v1
kind: ConfigMap
metadata: { name: a }
n2: 2
big: 12345678
half: 0.5
list: [b, 1, true, null]
none: null
map: { z: é, a: aGk= }
