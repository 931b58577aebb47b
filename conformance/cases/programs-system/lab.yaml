# The programs for dates, variables and other commands.
version: 1
steps:
  - id: date
    commands:
      - date -d @0; date -ud @1767225600 -R; date -d @86399 -I; date -d @86399 -Iseconds; date -d @86399 -Im; date -d @1.5 -Ins; date -d @0 --rfc-3339=seconds
      - date -d @1767571205 '+%a %A %b %B %c|%C %d %D %e %F %g %G %h %H %I %j %k %l %m %M %N %p %P %q %r %R %s %S %T %u %U %V %w %W %x %X %y %Y %z %:z %Z %%'
      - date -d 2027-01-01 '+%G-%V %-d %_m %^a %5d %3N %10B %0e %Q %'
      - date -d 2026-03-01T10:20:30Z +%s; date -d '2026-03-01 10:20:30.5 +09:00'; date -d '2026-03-01T10:20-0130'; date -d 2026/3/1
      - date -d '2026-01-31 + 1 month'; date -d '2026-01-31 2 days ago'; date -d '2026-01-31 12:00 UTC -90 minutes'; date -d '2026-01-31 next week'; date -d '2026-01-31 yesterday'; date -d '2026-01-31T00:00:00Z +1 hour'
      - date -d '2026-01-31 12:00 +1 day'; date -d '2026-01-31 1 year 2 hours ago'
      - date -d 'Thu Jan  1 00:00:05 UTC 2026' +%s; date -d 'Thu, 01 Jan 2026 00:00:05 +0100' +%s; date -d 'March 5, 2026'
      - run: date -d 2026-02-30
        fails: true
      - run: date -d 25:00
        fails: true
      - run: date x
        fails: true
      - run: date -Ix
        fails: true
      - run: date -I -R
        fails: true
      - run: date +a +b
        fails: true
  - id: env
    commands:
      - env -i A=1 B=2; env -i A=1 env -u A C=3; A=5 printenv A; env A=6 sh -c 'echo $A'; mkdir d; touch d/f; env -C d ls
      - run: printenv NONE
        fails: true
      - run: env ./none
        fails: true
      - run: env ./d
        fails: true
      - run: env -C none ls
        fails: true
      - run: which none
        fails: true
      - uname; uname -so
  - id: xargs
    commands:
      - echo a b c | xargs; echo a b c | xargs -n2 echo x; printf 'a b\nc \nd\n\ne\n' | xargs -L1; printf ' a b\nc\n' | xargs -I{} echo '<{}>' {}{}
      - echo "'a b' \"c d\" e\\ f '' g" | xargs -n1 echo .; printf 'a b\0\0c\0' | xargs -0 -n1 echo .; printf 'a,b c\n' | xargs -d, -n1; printf 'a b\nc\n' | xargs -d '\n' -n1
      - xargs echo empty < /dev/null; xargs -r echo empty < /dev/null; xargs -I{} echo empty < /dev/null; echo a | xargs -i echo {}
      - echo "a 'b c'" | xargs -t echo
      - printf '2\n1\n' | xargs -P2 -n1 sh -c 'sleep $0; echo $0'
      - echo a | xargs -I{} -n1 echo {}; echo a b | xargs -n1 -I{} echo {}; echo a b | xargs -L1 -n1
      - seq 50000 | xargs | wc -l; yes | xargs -n2 2> /dev/null | head -1
      - echo a b > list; echo in | xargs -a list sh -c 'cat; echo $1'
      - run: echo a b | xargs -n1 false
        fails: true
      - run: echo a b | xargs -n1 sh -c 'echo $0; exit 255'
        fails: true
      - run: echo a | xargs sh -c 'kill $$'
        fails: true
      - run: echo a | xargs ./none
        fails: true
      - run: echo a | xargs ./list
        fails: true
      - run: echo "a 'b" | xargs
        fails: true
      - run: xargs -n0
        fails: true
      - run: xargs -n x
        fails: true
      - run: xargs -d ab
        fails: true
  - id: timeout
    commands:
      - timeout 5 echo quick; timeout 0 sleep 0.1
      - run: timeout 0.2 sleep 5
        fails: true
      - run: timeout 5 sh -c 'exit 3'
        fails: true
      - run: timeout --preserve-status 0.2 sleep 5
        fails: true
      - run: timeout -v -s INT --preserve-status 0.2 sleep 5
        fails: true
      - run: timeout 0.5 bash -c 'trap "echo caught; exit 1" TERM; sleep 5 & wait'
        fails: true
      - run: timeout --foreground -k 0.3 0.5 bash -c 'trap "" TERM; exec sleep 5'
        fails: true
      - timeout 0.5 sh -c 'sleep 5; echo late' | cat
      - run: echo first > log; (sleep 0.3; echo second >> log) & timeout 2 tail -f log
        fails: true
      - run: timeout x sleep 1
        fails: true
      - run: timeout -s NOPE 1 sleep 1
        fails: true
      - run: timeout 1
        fails: true
      - run: timeout 1 ./none
        fails: true
