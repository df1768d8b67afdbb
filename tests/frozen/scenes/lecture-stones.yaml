# A whole lesson on swapping the stones, in English and in Korean.
# Each `say` is subtitled; add `--set voice=espeak` to hear it in a draft voice.
puzzle: stones
language: [en, ko]
outputs: [mp4, srt, chapters]
segments:
  - card:
      title:
        en: Can they change places?
        ko: 자리를 바꿀 수 있을까요?
      subtitle:
        en: From a puzzle to an algorithm
        ko: 퍼즐에서 알고리즘까지
    chapter:
      en: The puzzle
      ko: 문제 소개

  - board:
      n: 3
      setup: {look: people}
      title:
        en: Six people, seven stepping stones
        ko: 여섯 사람과 발판 일곱 개
      lines:
        - en: Two teams meet in the middle of a stream
          ko: 두 팀이 징검다리 한가운데에서 마주쳤습니다
    say:
      en: Three people are crossing each way, and just one stepping stone is free.
      ko: 양쪽에서 세 명씩 건너오는데, 비어 있는 발판은 하나뿐입니다.

  - board:
      n: 3
      at: goal
      setup: {look: people}
      title:
        en: The goal
        ko: 목표
      lines:
        - en: The two teams have changed places
          ko: 두 팀의 자리가 서로 바뀌면 됩니다
    say:
      en: This is where we want to end up, with nobody in the water.
      ko: 아무도 물에 빠지지 않고 이렇게 되는 것이 목표입니다.

  - play:
      n: 3
      range: 1..2
      setup: {look: people}
      title:
        en: Two ways to move, and no way back
        ko: 움직이는 방법은 두 가지, 후진은 금지
      timing: {move: 1.4, hold: 2}
      notes:
        1:
          text:
            en: A slide is one step forwards, onto the free stone
            ko: 밀기는 바로 앞의 빈 발판으로 한 칸 가는 것입니다
          pause: 3.5
        2:
          text:
            en: A jump goes over one person of the other team
            ko: 뛰어넘기는 상대 팀 한 사람을 넘어가는 것입니다
          pause: 3.5

  - board:
      n: 3
      title:
        en: The same puzzle, with stones
        ko: 같은 문제를 돌로 바꿔 봅시다
      lines:
        - en: White moves only right, and black only left
          ko: 흰 돌은 오른쪽으로만, 검은 돌은 왼쪽으로만 갑니다
        - en: Slide into the gap, or jump one stone of the other colour
          ko: 빈칸으로 밀거나, 다른 색 돌 하나를 뛰어넘습니다
    say:
      en: Who the people are does not matter. All that counts is the way that each one faces.
      ko: 누가 누구인지는 중요하지 않습니다. 어느 쪽으로 가는지만 알면 됩니다.

  - play:
      n: 1..3
      title:
        en: Start small
        ko: 작은 문제부터 풀어 봅시다
      subtitle:
        en: "{n} {n:pair|pairs}"
        ko: "{n}쌍"
    chapter:
      en: Small cases
      ko: 작은 경우부터
    say:
      en: When a problem is hard, try its smallest cases first, and count the moves.
      ko: 문제가 어려우면 가장 작은 경우부터 풀어 보세요. 몇 번 움직이는지도 세어 봅시다.

  - table:
      n: [1, 2, 3, 4, 5, 10]
      subtitle:
        en: What about 4 pairs, or 5, or 10? What about n?
        ko: 4쌍, 5쌍, 10쌍이라면? n쌍이라면?
      columns: [n, pieces, moves]
      blank: [4, 5, 10]
    chapter:
      en: Counting the moves
      ko: 이동 횟수 세기
    say:
      en: We have counted three, eight and fifteen moves. Pause here, and guess the rest of the table.
      ko: 지금까지 3번, 8번, 15번이었습니다. 잠깐 멈추고 나머지 칸을 예상해 보세요.

  - table:
      n: [1, 2, 3, 4, 5, 10]
      subtitle:
        en: Count them, then look for the pattern
        ko: 직접 세어 보고 규칙을 찾습니다
      columns: [n, pieces, moves, pattern]
      formula: true
    say:
      en: >-
        Take the number of stones away from the moves, and a square number is left. So n pairs seem
        to need n² + 2n moves, which is n(n + 2).
      ko: >-
        이동 횟수에서 돌의 개수를 빼면 제곱수가 남습니다. 그러니 n쌍이면 n² + 2n번, 곧 n(n + 2)번이 될 것 같습니다.

  - card:
      title:
        en: We know how many. But which moves?
        ko: 횟수는 알았습니다. 방법은요?
      subtitle:
        en: Three ways to make a problem simpler
        ko: 문제를 단순하게 만드는 세 가지 도구
      lines:
        - en: "Abstraction: drop the details that do not matter"
          ko: "추상화: 중요하지 않은 것은 버립니다"
        - en: "Packaging: give one name to steps that repeat"
          ko: "묶기: 되풀이되는 단계를 하나로 묶습니다"
        - en: "Divide and conquer: solve it in parts"
          ko: "분할 정복: 나누어서 해결합니다"
    chapter:
      en: Finding the method
      ko: 방법 찾기

  - play:
      n: 3
      panels: [moves]
      title:
        en: First, write everything down
        ko: 먼저 빠짐없이 적어 봅시다
      subtitle:
        en: So many numbers hide the pattern
        ko: 숫자가 너무 많아 규칙이 보이지 않습니다
      timing: {move: 0.6, pause: 0.3}

  - play:
      n: 3
      panels: [moves]
      setup: {wording: colours}
      title:
        en: "Abstraction: forget the squares"
        ko: "추상화: 칸 번호를 버립니다"
      subtitle:
        en: There is one gap, so colour and kind say it all
        ko: 빈칸은 하나뿐이라 색과 동작만 알면 됩니다
      timing: {move: 0.6, pause: 0.3}

  - play:
      n: 3
      panels: [runs]
      setup: {wording: runs}
      title:
        en: "Packaging: count the jumps in a row"
        ko: "묶기: 이어지는 뛰어넘기를 셉니다"
      subtitle:
        en: A run is one slide and the jumps after it
        ko: 밀기 한 번과 그 뒤의 뛰어넘기가 한 묶음입니다
      timing: {move: 0.6, pause: 0.3}
    say:
      en: Watch the jumps. One, then two, then three, and then the runs shrink again.
      ko: 뛰어넘기를 세어 보세요. 한 번, 두 번, 세 번으로 늘었다가 다시 줄어듭니다.

  - compare:
      - n: 3
        panels: [runs]
        setup: {wording: runs}
      - n: 4
        panels: [runs]
        setup: {wording: runs}
    chapter:
      en: Three pairs beside four
      ko: 3쌍과 4쌍 비교하기
    say:
      en: >-
        Four pairs begin exactly as three pairs do. The runs just grow one step further before they
        shrink.
      ko: 4쌍도 3쌍과 똑같이 시작합니다. 묶음이 한 단계 더 길어졌다가 줄어들 뿐입니다.

  - board:
      n: 4
      at: 14
      panels: [runs]
      title:
        en: "Divide and conquer: two halves"
        ko: "분할 정복: 전반부와 후반부"
      lines:
        - en: The first half weaves the colours together, with 1, 2, …, n jumps
          ko: 전반부는 1, 2, …, n번 뛰어넘으며 두 색을 엇갈리게 섞습니다
        - en: The second half pulls them apart, with n − 1, …, 1, 0 jumps
          ko: 후반부는 n − 1, …, 1, 0번 뛰어넘으며 두 색을 갈라놓습니다
    chapter:
      en: Two halves
      ko: 전반부와 후반부

  - table:
      n: 1..4
      title:
        en: Count each half
        ko: 전반부와 후반부를 따로 세어 봅시다
      columns: [n, first_slides, first_jumps, second_slides, second_jumps, moves]
      formula: true
    say:
      en: Each half has n runs, and so n slides. Its jumps add up to a triangular number.
      ko: 전반부와 후반부에는 묶음이 n개씩 있으니 밀기도 n번씩입니다. 뛰어넘기는 연속한 수의 합이 됩니다.

  - card:
      title:
        en: The same formula, and now we know why
        ko: 같은 공식, 이번에는 이유까지
      lines:
        - en: "Slides: n + n = 2n"
          ko: "밀기: n + n = 2n"
        - en: "Jumps: Σk + Σ(k − 1) = n(n + 1)/2 + n(n − 1)/2 = n²"
          ko: "뛰어넘기: Σk + Σ(k − 1) = n(n + 1)/2 + n(n − 1)/2 = n²"
        - en: "In all: n² + 2n = n(n + 2)"
          ko: "합계: n² + 2n = n(n + 2)"
    say:
      en: >-
        The slides make 2n and the jumps make n². That is just right, since every white stone must pass
        every black one exactly once.
      ko: >-
        밀기는 2n번, 뛰어넘기는 n²번입니다. 흰 돌마다 모든 검은 돌과 꼭 한 번씩 엇갈려야 하니 딱 맞는 수입니다.

  - board:
      n: 4
      at: goal
      panels: [runs]
      title:
        en: Whose turn is it?
        ko: 어느 색이 움직일 차례일까요?
      lines:
        - en: In the first half one colour slides, and the other jumps
          ko: 전반부에는 한 색이 밀고 다른 색이 뛰어넘습니다
        - en: In the second half the colour that slides also jumps
          ko: 후반부에는 민 색이 이어서 뛰어넘습니다
        - en: From run to run, the colours always take turns
          ko: 묶음이 바뀔 때마다 두 색이 번갈아 뛰어넘습니다
    chapter:
      en: The algorithm
      ko: 알고리즘 만들기

  - card:
      title:
        en: The first half, as code
        ko: 전반부를 코드로
      lines:
        - en: The counter k goes up from 1 to n
          ko: k는 1부터 n까지 커집니다
        - en: The side changes between the slide and the jumps
          ko: 밀기와 뛰어넘기 사이에 색이 바뀝니다
      code: |
        side = white
        for k in 1..n:
          slide(side)
          side = other(side)
          jump(side, k times)

  - card:
      title:
        en: The second half, as code
        ko: 후반부를 코드로
      lines:
        - en: Now k goes down from n − 1 to 0
          ko: 이번에는 k가 n − 1부터 0까지 작아집니다
        - en: The side changes first, before the slide
          ko: 밀기 전에 색부터 바뀝니다
      code: |
        for k in n-1..0:
          side = other(side)
          slide(side)
          jump(side, k times)

  - play:
      n: 4
      panels: [runs, code]
      setup: {wording: runs}
      title:
        en: Run it
        ko: 실행해 봅시다
      timing: {move: 0.7, pause: 0.4, hold: 2.5}
      notes:
        15:
          text:
            en: The first loop is over, and the second counts down
            ko: 첫째 반복이 끝나고, 둘째 반복이 거꾸로 세기 시작합니다
    chapter:
      en: Running it
      ko: 실행해 보기
    say:
      en: Watch the counter k. These few lines solve the puzzle for any number of pairs.
      ko: k의 값을 눈여겨보세요. 이 몇 줄이면 몇 쌍이든 풀 수 있습니다.

  - card:
      title:
        en: From a puzzle to an algorithm
        ko: 퍼즐에서 알고리즘까지
      lines:
        - en: Solve small cases, and put the results in a table
          ko: 작은 경우를 풀고 결과를 표로 정리합니다
        - en: Simplify until a pattern shows
          ko: 규칙이 보일 때까지 단순하게 만듭니다
        - en: Write the pattern as a loop, and check it by counting
          ko: 규칙을 반복문으로 쓰고, 횟수를 세어 확인합니다
    chapter:
      en: Summary
      ko: 정리

  - card:
      title:
        en: Thank you
        ko: 고맙습니다
      subtitle:
        en: |-
          The outline follows 양창모’s course “Problems and Algorithms”
          Cheongju National University of Education, 2015
        ko: |-
          양창모의 강의 “Problems and Algorithms”의 흐름을 따랐습니다
          청주교육대학교, 2015
