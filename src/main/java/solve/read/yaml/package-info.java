/**
 * YAML and JSON as a tree that remembers where each piece stood. The only user of the YAML library.
 */
package solve.read.yaml;
