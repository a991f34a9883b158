/** The search that visits one state at a time, and takes every puzzle. */
package solve.search.explicit;
