package solve.render.picture;

/**
 * What a figure looks like. The paths are in SVG's notation, and are empty where there is none.
 *
 * @param mark drawn inside the shape, to show a family
 * @param rows whether it holds an oar
 */
record Glyph(String shape, String colour, String mark, boolean rows) {
  static final String OAR = "M17-13V5M17 4c-3 3-3 6-2 9h4c1-3 1-6-2-9z";

  void draw(Svg svg, double x, double y) {
    String place = "translate(" + Svg.point(x, y) + ")";
    if (!shape.isEmpty()) {
      svg.add("path", "transform", place, "d", shape, "fill", colour, "stroke", Svg.INK);
    }
    if (!mark.isEmpty()) {
      svg.add(
          "path",
          "transform",
          place,
          "d",
          mark,
          "fill",
          "none",
          "stroke",
          Svg.INK,
          "stroke-width",
          2,
          "stroke-linecap",
          "round");
    }
    if (rows) {
      svg.add("path", "transform", place, "d", OAR, "stroke", Svg.INK, "stroke-width", 1.5);
    }
  }
}
