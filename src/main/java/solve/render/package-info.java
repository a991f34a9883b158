/** Writes answers as text for people and in the machine formats. It never sees a bitmask. */
package solve.render;
