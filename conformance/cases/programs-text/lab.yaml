# The other programs for text, and diff.
version: 1
steps:
  - id: set-up
    commands:
      - printf 'a\nb\n\nc\n' > a; printf '1\n2' > b; mkdir d
  - id: seq
    commands:
      - seq 3; seq 2 4; seq 10 -4 1; seq 3 1; seq -2 0; seq -s, -1 1
      - seq 0 0.1 0.3; seq 1 0.5 2.2; seq 1.50 3; seq 2.9; seq -0.5 -0.5 -1.2; seq 1e2 1e2 3e2
      - seq -w 8 11; seq -w -1 1; seq -w 001 3; seq -w 0.25 02; seq -w 0.5 4.5 10
      - seq -f 'pod-%02g' 2; seq -f '%.2f%%' 1 2; seq -f '%e' 1; seq -f '%g' 999999 1000000; seq -f '%-4g|' 1; seq -f '%+.0f' 0.5 2.5
      - seq 1e18 | head -2; seq 9007199254740992 9007199254740994; seq inf | head -1
      - run: seq
        fails: true
      - run: seq x
        fails: true
      - run: seq 1 0 2
        fails: true
      - run: seq 1 2 3 4
        fails: true
      - run: seq -f %d 1
        fails: true
      - run: seq -f x 1
        fails: true
      - run: seq -f %g%g 1
        fails: true
      - run: seq -w -f %g 1
        fails: true
  - id: paste
    commands:
      - paste a b; paste -d, b a b; paste -s a b; paste -sd ',\n' a; seq 5 | paste - -; paste -d '\0' a b; paste -sd '' a
      - paste -s /dev/null; yes | paste - - | head -1
      - run: paste a none
        fails: true
      - run: paste -d '\' a
        fails: true
  - id: base64
    commands:
      - echo -n sesame | base64; echo é | base64; seq 40 | base64; seq 9 | base64 -w0; seq 9 | base64 -w 8; base64 /dev/null
      - echo YQ==Yg== | base64 -d; seq 40 | base64 | base64 --decode | tail -1; echo 'w6 k=' | base64 -di
      - run: echo YWI | base64 -d
        fails: true
      - run: echo 'YWJj!ZA==' | base64 -d
        fails: true
      - run: echo 'YWJjZA=' | base64 -d
        fails: true
      - run: echo '====' | base64 -d
        fails: true
      - run: base64 -w x a
        fails: true
      - run: base64 a b
        fails: true
      - run: base64 d
        fails: true
      - yes | base64 | head -1
  - id: small
    commands:
      - tac a b; rev a b; yes a b | head -2
      - run: tac none
        fails: true
      - run: rev none
        fails: true
      - nl a b; nl -ba -w2 -s'. ' a; nl -nrz -v5 -i5 a; nl -nln -w3 a
      - run: nl -bx a
        fails: true
      - printf 'NAME READY\nweb-12345 1/1 extra\n\n  db   0/1\n' | column -t
      - printf 'a,b,c\nlong,,x\n' | column -t -s, -o ' | '
      - run: column -t none
        fails: true
      - printf '%s\n' a b d > x; printf '%s\n' b c d e > y; comm x y; comm -12 x y; comm -3 x y; comm -23 x - < y
      - run: printf '%s\n' b a | comm - y
        fails: true
      - run: comm x
        fails: true
      - run: comm x none
        fails: true
      - export ONE=1 TWO=2; echo '$ONE ${TWO} $NONE ${ONE:-x} $ $1' | envsubst; echo '$ONE $TWO' | envsubst '$ONE'; envsubst -v '$A ${B}'
      - run: md5sum a; sha256sum < a; sha256sum -b b none
        fails: true
  - id: expr
    commands:
      - expr 1 + 2 \* 3; expr \( 1 + 2 \) \* 3; expr -7 / 2; expr 7 % 3; expr 10 \> 9; expr a \< b; expr '' \| x; expr 1 \| 1 / 0
      - expr length abc; expr substr abcdef 2 3; expr index abc cb; expr + length; expr 99999999999999999999 + 1
      - run: expr 1 - 1
        fails: true
      - run: expr 1 = 2
        fails: true
      - run: expr 1 / 0
        fails: true
      - run: expr a + 1
        fails: true
      - run: expr 1 +
        fails: true
      - run: expr 1 2
        fails: true
      - run: expr \( 1
        fails: true
      - run: expr
        fails: true
  - id: diff
    commands:
      - run: seq 12 > old; seq 12 | grep -v '^3$' | tr 9 x > new; echo 13 >> new; touch -d @86400 old new; diff old new
        fails: true
      - run: diff -u old new
        fails: true
      - run: diff -U1 --label before --label after old new
        fails: true
      - run: diff -U0 --label a --label b new old
        fails: true
      - run: diff -q old new
        fails: true
      - diff -s old old
      - run: printf '1\n2\n' | diff b -
        fails: true
      - run: printf 'a  b \nC\n' > s1; printf 'a b\nc' > s2; diff -bi s1 s2 && diff -w s1 s2
        fails: true
      - run: diff -Z s1 s2
        fails: true
      - printf 'a\nb\nc\n' | diff -B a - && printf 'a\r\nb\r\n\r\nc\r\n' | diff --strip-trailing-cr a -
      - run: mkdir -p l/sub r/sub l/only r/mixed; echo 1 > l/f; echo 2 > r/f; echo 3 > l/sub/g; echo 4 > l/only/h; echo 5 > l/mixed; find l r -exec touch -d @60 {} +; diff l r
        fails: true
      - run: diff -rq l r
        fails: true
      - run: diff -ruN -x mixed l r
        fails: true
      - run: diff l/f r
        fails: true
      - run: diff old none
        fails: true
      - run: diff -N none b
        fails: true
      - run: diff old
        fails: true
      - run: diff a b old
        fails: true
      - run: diff -U x a b
        fails: true
