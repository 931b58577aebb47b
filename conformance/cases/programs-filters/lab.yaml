# The filters of most pipelines.
version: 1
steps:
  - id: set-up
    commands:
      - printf 'web 10\napi 9\nWeb-2 9\n\napi 9\n' > a; printf 'x y\nz' > b; mkdir -p d/e; echo web > d/e/f.yaml; echo api > d/g.txt
  - id: cat
    commands:
      - cat -n a b b
      - cat -b a
      - printf 'a\n\n\n\nb\t\001é\r\n' | cat -sA
      - printf 'a\tb\r\n' | cat -ET
      - run: cat none d 'no such' $'new\nline\n' b
        fails: true
      - run: cat -z
        fails: true
      - run: cat --number=1
        fails: true
      - echo one | tee t1 t2 d none/x; echo two | tee -a t1 > /dev/null; cat t1 t2
  - id: head-tail
    commands:
      - head -n2 a b
      - head -qn1 a b; head -vn1 b
      - head -c 5 a; head -c -3 a; head -n -4 a; head -n0 a
      - seq 1000 | head -c 1K | tail -c 12
      - run: head d none
        fails: true
      - run: head -n x a
        fails: true
      - run: head -c 1x a
        fails: true
      - |-
        { head -1 > /dev/null; cat; } < a
      - tail -2 a; tail +4 a; tail -n +0 b; tail -c 2 b; tail -c +3 b
      - printf '\n\na\n' | tail -n 2
      - run: tail -n1 a none b
        fails: true
      - run: tail -f none
        fails: true
      - echo piped | tail -f
      - seq 100000 | tail -n 2
      - yes | grep y | cut -c1 | tr y n | cat -n | uniq | head -2
  - id: grep
    commands:
      - grep -n -A1 -B1 Web a
      - grep -C1 -e 10 -e z a b
      - grep -A1 -m1 api a
      - grep -A0 api a
      - seq 30 | grep -n -B2 -A1 -E '^(5|8|20)$'
      - seq 9 | grep -A1 --no-group-separator '[26]'; seq 9 | grep -A1 --group-separator=== '[26]'
      - grep -r web . | sort
      - grep -rl api | sort
      - grep -r --include='*.yaml' web; grep -r --exclude-dir=d --exclude='[a-b]' -c one | sort
      - grep -rh api d; grep -r api d/g.txt; grep -r api d/
      - grep -L web a b
      - grep -l web a b - < a
      - run: grep -c api a b d
        fails: true
      - run: grep web none
        fails: true
      - run: grep -s web none a
        fails: true
      - grep -q web none a
      - run: grep -m0 web a
        fails: true
      - grep --color=auto -iw web a; grep --color -ov web a
      - printf 'api\n10\n' > patterns; grep -f patterns a; grep -vxFf a a b
      - run: grep -E 'web|Web' a; grep -iE 'WEB|^$' a; grep -F 'a|b' a
        fails: true
      - run: grep
        fails: true
      - run: grep -j x
        fails: true
      - run: grep -E -F x a
        fails: true
      - run: grep -A x y a
        fails: true
  - id: sort
    commands:
      - printf '%s\n' v1.10.0 v1.9.2 v1.9.10 v1.9.2-rc1 1.0~a 1.0 a.tar.gz a1.tar.gz .b '' 01 1 | sort -V
      - printf '%s\n' 1G 10Mi 512Ki 2k 100 -1K 0 1.5G x 250m | sort -h
      - printf '%s\n' 1e3 -inf x 20 .5 | sort -g
      - sort -s -k2,2n a; sort -k2,2nr -k1,1f a; sort -fu a; sort -ru a
      - |-
        printf '%s\n' a:3:x b:1:y c::z d | sort -t: -k2,2
      - printf '%s\n' 'a  21' 'b 13' 'c   12' | sort -k2.2b; printf '%s\n' abc bab cca | sort -k1.2,1.2
      - cp a c; sort -o c c; cat c
      - run: sort -c a
        fails: true
      - run: sort a | sort -c && sort a | sort -Cu
        fails: true
      - run: sort -k0 a
        fails: true
      - run: sort -kx a
        fails: true
      - run: sort -k1.0 a
        fails: true
      - run: sort -k1z a
        fails: true
      - run: sort -nh a
        fails: true
      - run: sort -t ab a
        fails: true
      - run: sort none
        fails: true
      - run: sort d
        fails: true
  - id: uniq
    commands:
      - printf '%s\n' a A a b b c | uniq -ic
      - printf '%s\n' a a b c c c | uniq -D; printf '%s\n' a a b | uniq -u; printf '%s\n' a a b | uniq -dc
      - printf '%s\n' '1 a' '2 a' '3 b' | uniq -f1; printf '%s\n' xa ya yb | uniq -s1; printf '%s\n' xa xb ya | uniq -w1
      - uniq b out; cat out
      - run: uniq a b c
        fails: true
      - run: uniq -f x a
        fails: true
  - id: wc
    commands:
      - wc a b; wc < a; cat a | wc; wc -l < a; wc -lc a; wc -L a b
      - run: wc a none
        fails: true
      - run: wc d
        fails: true
      - printf 'a\tb\n' | wc -L; echo é | wc -c
  - id: cut
    commands:
      - cut -d' ' -f2 a; cut -sd' ' -f1 b; cut -c2-3,5- a; cut -b-2 b
      - |-
        echo a:b:c:d | cut -d: -f3,1; echo a:b:c:d | cut -d: --complement -f2 --output-delimiter=, ; echo a:b | cut -d: -f5
      - echo abcdef | cut -c1-2,2-3,5 --output-delimiter=_; echo héllo | cut -c1-3
      - run: cut a
        fails: true
      - run: cut -f0 a
        fails: true
      - run: cut -c0 a
        fails: true
      - run: cut -f3-1 a
        fails: true
      - run: cut -f1,x a
        fails: true
      - run: cut -c1x a
        fails: true
      - run: cut -f1-2-3 a
        fails: true
      - run: cut -c1-2-3 a
        fails: true
      - run: cut -f- a
        fails: true
      - run: cut -f1, a
        fails: true
      - run: cut -d ab -f1 a
        fails: true
      - run: |-
          cut -d: -c1 a
        fails: true
      - run: cut -sc1 a
        fails: true
      - run: cut -c1 -f1 a
        fails: true
  - id: tr
    commands:
      - tr a-z A-Z < b; tr '[:lower:]' '[:upper:]' < b; tr -d '\n' < a; tr -s ' \n' , < a
      - echo 'a  b--c' | tr -s ' -'; echo 'a1 b2' | tr -cd '[:digit:]\n'; echo 'a1, b2' | tr -cs '[:alnum:]' '\n'
      - echo abcd | tr abcd xy; echo abcd | tr -t abcd xy; echo abcd | tr a-d '[x*2]y[z*]'; echo abcd | tr a-d '1[x*]2'
      - echo aabbcc | tr -ds a b; echo 'a-b\' | tr '\141\-\\' 123; echo '[a]' | tr '[a]' '(b)'; echo é | tr é è; echo aa | tr aa xy
      - echo abc | tr 'a[b*100000]c' 'x[y*100000]z'; echo ab | tr '[=a=]' x
      - echo 'a\' | tr 'a\' xy
      - run: tr
        fails: true
      - run: tr a
        fails: true
      - run: tr -ds a
        fails: true
      - run: tr -d a b
        fails: true
      - run: tr a b c
        fails: true
      - run: tr z-a x
        fails: true
      - run: tr a ''
        fails: true
      - run: tr '[:nope:]' x
        fails: true
      - run: tr a '[:digit:]'
        fails: true
      - run: tr a-z '[:upper:]'
        fails: true
      - run: tr '[a*]' x
        fails: true
      - run: tr a '[b*x]'
        fails: true
      - run: tr -c a '[:lower:]'
        fails: true
      - run: tr -c '[:lower:]' xy
        fails: true
