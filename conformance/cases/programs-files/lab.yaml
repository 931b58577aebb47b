# The programs for files and folders.
version: 1
steps:
  - id: mkdir
    commands:
      - mkdir a; mkdir -pv a/b/c/ a; echo text > f; echo hidden > .h; mkdir -m 700 private; ls -R
      - run: mkdir a f x/y f/z ''
        fails: true
      - run: mkdir -p f f/x/y
        fails: true
      - run: mkdir
        fails: true
      - run: mkdir -m x y
        fails: true
      - run: rmdir a f none
        fails: true
      - mkdir -p p/q/r; rmdir -pv p/q/r; ls
      - run: mkdir -p p/q; touch p/x; rmdir -p p/q
        fails: true
  - id: cp
    commands:
      - cp f g; cp -v f g a; cp -rv a/b copy; cp -r a/b copy; cp -t private f; cp -r a/. dot; find . | sort
      - run: cp
        fails: true
      - run: cp f
        fails: true
      - run: cp none x
        fails: true
      - run: cp a x
        fails: true
      - run: cp f f
        fails: true
      - run: cp f .
        fails: true
      - run: cp f g none
        fails: true
      - run: cp f g .h
        fails: true
      - run: cp f none/x
        fails: true
      - run: cp f none/
        fails: true
      - run: cp -r a f
        fails: true
      - run: cp -T f a
        fails: true
      - cp -r a a/b; rm -rf a/b/a
      - echo other > o; cp -n o f; cat f; cp /dev/null o; wc -c o; cp <(echo piped) o; cat o
  - id: mv
    commands:
      - mv -v g moved; mv moved o copy; mv copy renamed; mv -n f .h; find renamed | sort; cat .h
      - run: mv none x
        fails: true
      - run: mv f f
        fails: true
      - run: mv a a/b
        fails: true
      - run: mv a f
        fails: true
      - run: mv f none/x
        fails: true
      - run: mv f none/
        fails: true
      - run: mkdir -p full/a/x; mv a full
        fails: true
      - run: mv -T f a
        fails: true
  - id: rm
    commands:
      - run: rm a
        fails: true
      - run: rm -d a
        fails: true
      - run: rm -r . none
        fails: true
      - rm -rv full; rm -f none; rm -rf renamed dot p; mkdir empty; rm -dv empty; ls -A
      - run: rm
        fails: true
      - run: rm "it's"
        fails: true
  - id: chmod
    commands:
      - chmod -v +x f; chmod -v 640 f; chmod -v u=rwx,g=u,o+r f; chmod -v a-x,go-w f; chmod -c 644 f; chmod -v 644 f; chmod -v =r,u+w,+X f; chmod -v 4755 f; chmod -v -x f; chmod 644 f
      - printf '#!/bin/sh\necho ran\n' > run.sh; chmod +x run.sh; ./run.sh; cp run.sh run2.sh; ./run2.sh; ls -F; ls -p
      - chmod -R go-rx private; ls -l private | cut -c1-10
      - run: chmod 999 f
        fails: true
      - run: chmod u+q f
        fails: true
      - run: chmod +x none
        fails: true
      - run: chmod +x
        fails: true
  - id: ls
    commands:
      - touch -d '2020-01-02 03:04' f; touch -d 2021-05-06 run.sh; touch -r f -d '+1 day' run2.sh; seq 2000 > big; touch -d @0 big; ls -t f run* big; ls -tr f run* big; ls -S f run* big
      - ls -l f big run.sh | cut -d' ' -f1,2,5-; ls -lh f big | cut -d' ' -f1,2,5-
      - ls -a a; ls -A; ls -d a f .; ls -r; ls a private f; ls -R a/; ls --color=auto -1 a
      - run: ls none f/x a
        fails: true
      - run: touch none/x
        fails: true
      - run: touch -c none; ls none
        fails: true
      - run: touch
        fails: true
      - run: touch -d 2020-02-30 f
        fails: true
  - id: find
    commands:
      - find . -name '*.sh' | sort; find a -type d | sort; find . -maxdepth 1 -type f -not -name '.*' | sort; find a/ -mindepth 2
      - find . -path ./a -prune -o -iname 'F' -print | sort; find . \( -name big -o -empty \) | sort; find . -type f -size +1k; find . -name 'r[t-v]n?.sh'
      - find . -type f -mtime +300 | sort; find f run* -newer f; find f a/f -mmin -5; find a/b -depth; find a -print -quit
      - find f -exec echo [{}] {} \; ; find f big -exec wc -l {} + ; find f -exec false \; -o -print0 | tr '\0' '\n'
      - find a -name f -delete; find a | sort
      - run: find none f
        fails: true
      - run: find . -name
        fails: true
      - run: find . -type x
        fails: true
      - run: find . -name *.sh
        fails: true
      - run: find . -exec echo
        fails: true
      - run: find . -maxdepth x
        fails: true
      - run: find . \( -name a
        fails: true
      - run: find . -name a -o
        fails: true
      - run: find . -o -name a
        fails: true
      - run: find . -name a \)
        fails: true
  - id: names
    commands:
      - basename /a/b.yaml .yaml; basename a/b/; basename /; basename ''; basename -s .x a.x b/.x; basename -a a/b c/d
      - dirname /a/b a / a/b/ /a a//b ''
      - run: basename
        fails: true
      - run: basename a b c
        fails: true
      - mktemp | tr -c '/.\n' x; test -d "$(mktemp -d)" && mktemp -p a name.XXX.yaml | wc -c
      - run: mktemp aXX
        fails: true
      - run: mktemp none/aXXX
        fails: true
