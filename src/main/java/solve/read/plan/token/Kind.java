package solve.read.plan.token;

/** What a token is. The word lists, {@code en.txt} and {@code zh.txt}, give the words of each. */
public enum Kind {
  // Who.
  /** A traveller or crowd. The value is its index in the cast. */
  NAME,
  /** The value is the number, or -1 if it is not a count. */
  NUMBER,
  ARTICLE,
  BOTH,
  NOTHING,
  ALONE,
  /** A word that can stand only for the one traveller who rows. */
  ROWER,
  HE,
  HIM,
  IT,
  THEY,

  // Where.
  /** One of the puzzle's own places. The value is its index. */
  PLACE,
  /** One of a pair such as left and right, with the values 0 and 1, or 2 and 3, and so on. */
  SIDE,
  HOME,
  AWAY,
  OPPOSITE,
  BANK,
  BOAT,

  // Verbs of a crossing.
  GO,
  /** Goes outward, unless another word says otherwise. */
  CROSS,
  RETURN,
  /** Moves its object, and nobody else. */
  SEND,
  /** An order to carry, which needs no subject. */
  TAKE,
  CARRY,

  // Words that head a clause in which nobody crosses.
  BOARD,
  LEAVE,
  LEAVING,
  STAY,
  FOR,
  BECAUSE,
  HARM,

  // Small words.
  ACROSS,
  BACK,
  TO,
  FROM,
  AT,
  WITH,
  JOIN,
  THEN,
  /** Means nothing, but for the values that {@link Token} tells apart. */
  FILLER,

  // Words of labels, and of the prose around a plan.
  STEP,
  NTH,
  UNIT,
  START,
  GOAL,
  STATE,
  /** What a table calls its column of crossings. */
  HEADING,
  PLAN,
  ANSWER,
  /** A label whose value is no part of the plan. */
  ASIDE,
  REMARK,
  PUZZLE,
  CLAIM,
  /** Turns "impossible" into a remark about some other plan. */
  SHORTER,

  // Words that could change the meaning of what stands near them.
  NOT,
  DOUBT,
  REPEAT,
  REVISE,
  UNKNOWN,

  // Symbols.
  /** A state in brackets, such as {@code (3,3,1)}. */
  TUPLE,
  /** A number that can only be a label, such as ①. */
  ORDINAL,
  RIGHT_ARROW,
  LEFT_ARROW,
  OPEN,
  CLOSE,
  COMMA,
  COLON,
  BAR,
  DASH,
  PLUS,
  STOP,
  SEMICOLON,
  COMMENT,
  NEWLINE,
  END
}
