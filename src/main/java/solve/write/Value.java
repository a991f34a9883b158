package solve.write;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A piece of a document, before it is laid out as YAML or JSON. */
sealed interface Value {
  record Text(String text) implements Value {}

  record Decimal(BigDecimal number) implements Value {}

  record Items(List<Value> items) implements Value {}

  /** Keys with values, in the order in which they are put. */
  record Fields(Map<String, Value> fields) implements Value {
    Fields() {
      this(new LinkedHashMap<>());
    }

    Fields put(String key, Value value) {
      fields.put(key, value);
      return this;
    }

    Fields put(String key, String text) {
      return put(key, new Text(text));
    }

    Fields put(String key, long number) {
      return put(key, new Decimal(BigDecimal.valueOf(number)));
    }

    /** Puts a mapping unless it is empty. */
    void putAny(String key, Fields mapping) {
      if (!mapping.fields.isEmpty()) {
        put(key, mapping);
      }
    }
  }

  static Value texts(List<String> texts) {
    List<Value> items = new ArrayList<>();
    for (String text : texts) {
      items.add(new Text(text));
    }
    return new Items(items);
  }

  /** A list, or its one item by itself. */
  static Value oneOrMore(List<String> texts) {
    return texts.size() == 1 ? new Text(texts.get(0)) : texts(texts);
  }

  static Value numbers(List<BigDecimal> numbers) {
    List<Value> items = new ArrayList<>();
    for (BigDecimal number : numbers) {
      items.add(new Decimal(number));
    }
    return new Items(items);
  }
}
