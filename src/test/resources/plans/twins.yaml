cast: [near, far, b]
boat: {seats: 2}
