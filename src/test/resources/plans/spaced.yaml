places: [left bank, right bank]
cast: {Ms Lee: , big cat: {count: 2, plural: big cats}}
rowers: Ms Lee
boat: {seats: 2}
