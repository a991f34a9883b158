/** Numbers, expressions, and the one set of names that they may use. */
package solve.read.expression;
