cast: [A, B, C, D, E, H, K, N, none]
boat: {seats: 9}
