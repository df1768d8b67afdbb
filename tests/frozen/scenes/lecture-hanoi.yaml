# A whole lesson on the Tower of Hanoi, in English and in Korean.
# Each `say` is subtitled; add `--set voice=espeak` to hear it in a draft voice.
puzzle: hanoi
language: [en, ko]
outputs: [mp4, srt, chapters]
segments:
  - card:
      title:
        en: The Tower of Hanoi
        ko: 하노이의 탑
      subtitle:
        en: Recursion, and a way without it
        ko: 재귀로 푸는 법, 재귀 없이 푸는 법
    chapter:
      en: The puzzle
      ko: 문제 소개
    say:
      en: We will solve one puzzle in two very different ways.
      ko: 문제 하나를 전혀 다른 두 가지 방법으로 풀어 보겠습니다.

  - board:
      n: 3
      title:
        en: The goal and the rules
        ko: 목표와 규칙
      lines:
        - en: Move the whole tower from peg A to peg C
          ko: 탑 전체를 기둥 A에서 기둥 C로 옮깁니다
        - en: Move one disk at a time, from the top of a peg
          ko: 한 번에 하나씩, 맨 위의 원반만 옮길 수 있습니다
        - en: Never put a disk on a smaller one
          ko: 작은 원반 위에 큰 원반을 놓을 수 없습니다
    say:
      en: >-
        Three disks stand on peg A, and we want them on peg C. Only a top disk may move, and it may
        never land on a smaller one.
      ko: >-
        기둥 A에 있는 원반 세 개를 기둥 C로 옮기려고 합니다. 맨 위의 원반만 움직일 수 있고,
        더 작은 원반 위에는 놓을 수 없습니다.

  - board:
      n: 3
      at: 3
      title:
        en: Think about the largest disk
        ko: 가장 큰 원반부터 생각해 봅시다
      lines:
        - en: It can go to C only when all the others are on B
          ko: 나머지 원반이 모두 B에 있어야 C로 갈 수 있습니다
        - en: Getting them there is the same puzzle, one disk smaller
          ko: 나머지를 B로 옮기는 일은 원반이 하나 적은 똑같은 문제입니다
    chapter:
      en: The recursive idea
      ko: 재귀적으로 생각하기
    say:
      en: >-
        Sooner or later the largest disk must move, so the board must look like this. And reaching this
        position is just a smaller Tower of Hanoi.
      ko: >-
        가장 큰 원반도 언젠가는 움직여야 하니, 반드시 이런 모습을 거치게 됩니다. 그런데 여기까지 오는 일은
        더 작은 하노이의 탑일 뿐입니다.

  - card:
      title:
        en: Three steps, for any number of disks
        ko: 원반이 몇 개든 세 단계면 됩니다
      lines:
        - en: Move n − 1 disks to the spare peg
          ko: 원반 n − 1개를 보조 기둥으로 옮깁니다
        - en: Move disk n to the target
          ko: n번 원반을 목표 기둥으로 옮깁니다
        - en: Move the n − 1 disks on top of it
          ko: 원반 n − 1개를 그 위로 옮깁니다
      code: |
        hanoi(n, from, to, via):
          if n = 0: return
          hanoi(n-1, from, via, to)
          move(n, from, to)
          hanoi(n-1, via, to, from)
    say:
      en: >-
        Set the smaller disks aside, move the largest, and bring the smaller ones back. The function
        calls itself twice, and stops when no disk is left.
      ko: >-
        작은 원반들을 비켜 놓고, 가장 큰 원반을 옮긴 다음, 작은 원반들을 다시 올립니다. 함수는 자기 자신을
        두 번 호출하고, 옮길 원반이 없으면 멈춥니다.

  - play:
      n: 3
      title:
        en: Watch the calls
        ko: 호출을 따라가 봅시다
      panels: [code, calls]
      timing: {move: 1.1, pause: 1.2, hold: 3}
      notes:
        1:
          text:
            en: Three calls deep, and only now does a disk move
            ko: 호출이 세 번 쌓이고 나서야 첫 원반이 움직입니다
        3:
          text:
            en: Step one is done. Two disks wait on B
            ko: 1단계 끝. 원반 두 개가 B에서 기다립니다
        4:
          text:
            en: Step two. The first call moves the largest disk
            ko: 2단계. 맨 처음 호출이 가장 큰 원반을 옮깁니다
        5:
          text:
            en: Step three is a two-disk puzzle again, from B to C
            ko: 3단계는 다시 원반 두 개를 B에서 C로 옮기는 문제입니다
    say:
      en: Each call waits for the one it made.
      ko: 각 호출은 자신이 부른 호출을 기다립니다.

  - table:
      n: 1..6
      subtitle:
        en: T(n) moves are the smaller tower, one disk, and the smaller tower again
        ko: 이동 횟수 T(n) = 작은 탑 + 가장 큰 원반 + 다시 작은 탑
      columns: [pieces, parts, moves, pattern]
      formula: true
    chapter:
      en: Counting the moves
      ko: 이동 횟수 세기
    say:
      en: >-
        Each new disk doubles the work and adds one move. The counts are always one short of a power
        of two, so n disks take 2ⁿ − 1 moves.
      ko: >-
        원반이 하나 늘 때마다 이동 횟수는 두 배에 한 번을 더한 만큼이 됩니다. 언제나 2의 거듭제곱보다 하나 작으니,
        원반 n개에는 2ⁿ − 1번이 필요합니다.

  - card:
      title:
        en: Many moves, but a shallow stack
        ko: 이동은 많아도 호출은 깊지 않습니다
      lines:
        - en: 10 disks take 1,023 moves
          ko: 원반 10개는 1,023번 옮겨야 합니다
        - en: 64 disks take 585 billion years, at one move a second
          ko: 64개라면 1초에 한 번씩 옮겨도 약 5,850억 년이 걸립니다
        - en: Yet no more than n + 1 calls are ever open at once
          ko: 그래도 한꺼번에 쌓이는 호출은 많아야 n + 1개입니다
        - en: Can we find each move with no calls at all?
          ko: 그렇다면 재귀 호출 없이도 다음 이동을 알 수 있을까요?
    say:
      en: >-
        The time grows out of all reach, but the call stack stays small. Still, a person at the table
        keeps no call stack. Is there a rule that looks only at the board?
      ko: >-
        걸리는 시간은 엄청나게 늘어나지만 호출 스택은 얼마 쌓이지 않습니다. 그런데 손으로 푸는 사람에게는
        호출 스택이 없지요. 판만 보고 정하는 규칙은 없을까요?

  - board:
      n: 3
      at: 2
      solver: stack
      panels: [stacks]
      title:
        en: Each peg is a stack
        ko: 기둥 하나가 스택 하나입니다
      lines:
        - en: The last disk on is the first one off
          ko: 가장 나중에 놓은 원반을 가장 먼저 꺼냅니다
        - en: A move pops from one stack and pushes onto another
          ko: 이동이란 한 스택에서 꺼내 다른 스택에 넣는 일입니다
    chapter:
      en: Pegs are stacks
      ko: 기둥은 스택이다
    say:
      en: We can keep each peg in an array, with a marker for its top. Only the three tops ever matter.
      ko: 기둥마다 배열 하나를 두고 맨 위가 어디인지만 기억하면 됩니다. 살펴볼 것은 맨 위의 원반 셋뿐입니다.

  - play:
      n: 1..3
      solver: stack
      title:
        en: Where does the first move go?
        ko: 첫 이동은 어디로 갈까요?
      timing: {hold: 1.2}
      notes:
        1:
          text:
            en: With {n} {n:disk|disks}, the first move goes to {to}
            ko: 원반이 {n}개일 때 첫 이동은 {to:으로} 갑니다
          pause: 2.6
    chapter:
      en: Two observations
      ko: 두 가지 관찰

  - board:
      n: 3
      at: 2
      title:
        en: Two observations
        ko: 두 가지 관찰
      lines:
        - en: The first move goes to C if n is odd, and to B if n is even
          ko: 첫 이동은 n이 홀수면 C로, 짝수면 B로 갑니다
        - en: A peg that has just received a disk is never the next source
          ko: 방금 원반을 받은 기둥에서는 바로 꺼내지 않습니다
    say:
      en: >-
        The first move depends only on whether n is odd. And here disk 2 has just landed on B. Moving
        it again would waste a move, since one move could have done both.
      ko: >-
        첫 이동은 n이 홀수인지 짝수인지에만 달려 있습니다. 또 지금은 2번 원반을 막 B에 놓았습니다.
        이 원반을 곧바로 다시 옮기면 한 번에 갈 곳을 두 번에 가는 셈이니 낭비입니다.

  - card:
      title:
        en: Try six moves, and make the first that works
        ko: 여섯 후보 가운데 처음으로 되는 것을 고릅니다
      lines:
        - en: Skip it if its source has just received a disk
          ko: 출발 기둥이 방금 원반을 받았으면 건너뜁니다
        - en: Skip it if its source is empty
          ko: 출발 기둥이 비어 있으면 건너뜁니다
        - en: Skip it if the disk is too large
          ko: 놓을 곳보다 원반이 크면 건너뜁니다
        - en: Stop when C holds every disk
          ko: 원반이 모두 C에 모이면 끝납니다
      code:
        en: |2
              n odd    n even
          1   A → C    A → B
          2   A → B    A → C
          3   C → B    B → C
          4   C → A    B → A
          5   B → A    C → A
          6   B → C    C → B
        ko: |2
              홀수 n    짝수 n
          1   A → C    A → B
          2   A → B    A → C
          3   C → B    B → C
          4   C → A    B → A
          5   B → A    C → A
          6   B → C    C → B
    chapter:
      en: The six candidates
      ko: 여섯 가지 후보
    say:
      en: >-
        Three pegs allow only six moves. We try them in a fixed order, one order for odd n and one for
        even n, and throw out those that fail a test.
      ko: >-
        기둥이 셋이면 가능한 이동은 여섯 가지뿐입니다. 홀수일 때와 짝수일 때의 순서를 정해 두고 차례로 살펴보면서,
        조건에 걸리는 후보는 버립니다.

  - play: &second-move
      n: 3
      solver: stack
      panels: [candidates]
      range: 2
      title:
        en: Choosing move 2
        ko: 2번째 이동 고르기
      timing: {move: 1, hold: 2}
      notes:
        2:
          text:
            en: Disk 2 cannot go on disk 1, so the second candidate is made
            ko: 2번 원반은 1번 위에 놓을 수 없어서 둘째 후보를 택합니다

  - play: &sixth-move
      n: 3
      solver: stack
      panels: [candidates]
      range: 6
      title:
        en: Choosing move 6
        ko: 6번째 이동 고르기
      timing: {move: 1, hold: 2}
      notes:
        6:
          text:
            en: Two are barred and three are too large. Only the last is left
            ko: 둘은 출발할 수 없고 셋은 원반이 너무 큽니다. 마지막 후보만 남습니다

  - play:
      <<: *second-move
      n: 4
      subtitle:
        en: 4 disks, so B and C trade places in the list
        ko: 원반 4개. 목록에서 B와 C만 서로 바뀝니다

  - play:
      <<: *sixth-move
      n: 4
      subtitle:
        en: 4 disks, and the very same verdicts
        ko: 원반 4개. 판정은 3개일 때와 똑같습니다

  - play:
      n: 4
      solver: stack
      panels: [stacks]
      title:
        en: The whole run, with its three buffers
        ko: 버퍼 세 개로 끝까지 풀어 봅시다
      timing: {move: 0.8, pause: 0.6, hold: 2.5}
      notes:
        8:
          text:
            en: The largest disk moves once, right in the middle
            ko: 가장 큰 원반은 한가운데에서 딱 한 번 움직입니다
    chapter:
      en: Running it
      ko: 실행해 보기
    say:
      en: No calls are needed now. The three buffers and the last target are all that we remember.
      ko: 이제 재귀 호출은 필요 없습니다. 버퍼 세 개와 방금 놓은 기둥만 기억하면 됩니다.

  - compare:
      - n: 4
        solver: recursive
        title:
          en: With recursion
          ko: 재귀 풀이
      - n: 4
        solver: stack
        title:
          en: With three stacks
          ko: 스택 풀이
    chapter:
      en: The two methods side by side
      ko: 두 풀이 비교하기
    say:
      en: >-
        One method plans from the largest disk down. The other only looks at the board. Yet they agree
        on every move, because there is just one shortest solution.
      ko: >-
        한쪽은 가장 큰 원반부터 계획을 세우고, 다른 쪽은 눈앞의 판만 봅니다. 그런데도 모든 이동이 똑같습니다.
        가장 짧은 풀이는 하나뿐이기 때문입니다.

  - card:
      title:
        en: What we found
        ko: 오늘 배운 것
      lines:
        - en: Recursion turns a puzzle into smaller copies of itself
          ko: 재귀는 문제를 더 작은 같은 문제로 바꿉니다
        - en: n disks need 2ⁿ − 1 moves, and no method takes fewer
          ko: 원반 n개의 최소 이동 횟수는 2ⁿ − 1입니다
        - en: Three stacks and six candidates make the same moves
          ko: 스택 셋과 후보 여섯만으로도 같은 풀이가 나옵니다
    chapter:
      en: Summary
      ko: 정리

  - card:
      title:
        en: Thank you
        ko: 고맙습니다
      subtitle:
        en: The outline follows “하노이 타워”, a Korean blog post of 2022
        ko: 2022년의 블로그 글 「하노이 타워」의 흐름을 따랐습니다
