# What the server refuses in a CronJob's schedule and in an Ingress's rules.
version: 1
steps:
  - id: refusals
    commands:
      - kubectl create cronjob c --image=busybox --dry-run=server --schedule='61 * * * *'
      - kubectl create cronjob c --image=busybox --dry-run=server --schedule='* * 0 * *'
      - kubectl create cronjob c --image=busybox --dry-run=server --schedule='5-2 * * * *'
      - kubectl create cronjob c --image=busybox --dry-run=server --schedule='*/0 * * * *'
      - kubectl create cronjob c --image=busybox --dry-run=server --schedule='* * * * 7'
      - kubectl create cronjob c --image=busybox --dry-run=server --schedule='* * * foo *'
      - kubectl create cronjob c --image=busybox --dry-run=server --schedule='1-2-3 * * * *'
      - kubectl create cronjob c --image=busybox --dry-run=server --schedule='*/x * * * *'
      - kubectl create cronjob c --image=busybox --dry-run=server --schedule='@often'
      - kubectl create cronjob c --image=busybox --dry-run=server --schedule='@daily'
      - kubectl create cronjob c --image=busybox --dry-run=server --schedule='0,30 9-17/2 ? JAN-mar mon'
      - kubectl create cronjob c --image=busybox --dry-run=server --schedule='70/5 * * * *'
      - kubectl create ingress i --dry-run=server --rule='a.com/x=s:99999'
      - kubectl create ingress i --dry-run=server --rule='A_b.com/x=s:80'
      - kubectl create ingress i --dry-run=server --rule='10.0.0.1/x=s:80'
      - kubectl create ingress i --dry-run=server --rule='*.a.com/x=s:http'
      - kubectl create ingress i --dry-run=server --rule='a.com/x=1s:80'
      - kubectl create ingress i --dry-run=server --default-backend=s:70000
