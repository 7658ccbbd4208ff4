# Pre-cut stock. A project describes its own in data/papers.yaml, in the same way.
format: 1
papers:
  a-one-10:
    name: A-one F10A4-1
    aliases: [a-one, a-one-10-up, f10a4-1]
    sheet: a4
    slot: [91, 55]
    grid: [2, 5]
    first: [14, 11]
  a-one-10-small:
    name: A-one F10A4-2
    aliases: [f10a4-2]
    sheet: a4
    slot: [86.4, 50.8]
    grid: [2, 5]
    first: [18.6, 21.2]
  avery-5371:
    name: Avery 5371
    sheet: letter
    slot: [88.9, 50.8]
    grid: [2, 5]
    first: [19.05, 12.7]
