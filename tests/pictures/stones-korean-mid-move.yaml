# --time 2.83
puzzle: stones
language: ko
notes: {2: 돌 하나를 뛰어넘어 자리를 바꿀 수 있습니다}
