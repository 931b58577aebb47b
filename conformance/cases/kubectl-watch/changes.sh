# Waits until the watch has begun, and leaves the ConfigMaps as it found them.
sleep 3
kubectl create configmap a-much-longer-name
kubectl label configmap a-much-longer-name app=web
kubectl label configmap a tier=front
kubectl label configmap a app- tier-
kubectl delete configmap a-much-longer-name
kubectl label configmap a app=web
