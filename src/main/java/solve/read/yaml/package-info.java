/** YAML and JSON as a tree that knows where each piece stood. Only it uses the YAML library. */
package solve.read.yaml;
