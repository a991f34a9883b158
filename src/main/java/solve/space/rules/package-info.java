/** Lowers every kind of rule to one form, which symmetry and every search read. */
package solve.space.rules;
