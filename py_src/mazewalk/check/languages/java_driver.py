"""The Java that follows a user's class. The words in capitals are filled in. Names are written in
full, since the user may have a List or an Array of their own."""

DRIVER = r"""
class MazewalkDriver {
    public static void main(String[] args) throws Throwable {
        java.io.StreamTokenizer in = new java.io.StreamTokenizer(
            new java.io.BufferedReader(new java.io.InputStreamReader(System.in)));
        String[] roles = {ROLES};
        int[] sources = {SOURCES};
        Class<?> owner = Class.forName("OWNER");
        java.lang.reflect.Method method = null;
        for (java.lang.reflect.Method one : owner.getDeclaredMethods())
            if (one.getName().equals("METHOD") && one.getParameterCount() == roles.length)
                if (method == null || (one.getModifiers() & 1) != 0) method = one;
        method.setAccessible(true);
        for (int calls = number(in); calls > 0; calls--) {
            int[][][] tables = new int[TABLES][][];
            for (int t = 0; t < tables.length; t++) {
                tables[t] = new int[number(in)][number(in)];
                for (int[] row : tables[t])
                    for (int c = 0; c < row.length; c++) row[c] = number(in);
            }
            Object[] given = new Object[roles.length];
            for (int i = 0; i < given.length; i++) {
                int[][] table = tables[sources[i]];
                if (roles[i].equals("rows")) table = new int[][] {{table.length}};
                if (roles[i].equals("columns")) table = new int[][] {{table[0].length}};
                if (roles[i].equals("empty table")) table = new int[table.length][table[0].length];
                given[i] = value(method.getGenericParameterTypes()[i], table);
            }
            System.out.print('\036');
            try {
                Object self = null;
                if (!java.lang.reflect.Modifier.isStatic(method.getModifiers())) {
                    java.lang.reflect.Constructor<?> make = owner.getDeclaredConstructor();
                    make.setAccessible(true);
                    self = make.newInstance();
                }
                StringBuilder record = new StringBuilder("\036[\"METHOD\",");
                write(record, method.invoke(self, given));
                System.out.print(record.append("]\036"));
                System.out.flush();
            } catch (java.lang.reflect.InvocationTargetException thrown) {
                throw thrown.getCause();
            }
        }
    }

    static int number(java.io.StreamTokenizer in) throws java.io.IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // The type of an array's or a list's items, or null for any other type.
    static java.lang.reflect.Type item(java.lang.reflect.Type type) {
        if (type instanceof Class) return ((Class<?>) type).getComponentType();
        return ((java.lang.reflect.ParameterizedType) type).getActualTypeArguments()[0];
    }

    static Object value(java.lang.reflect.Type type, int[][] table) {
        if (type == String.class) {
            StringBuilder text = new StringBuilder();
            for (int[] row : table) text.append('\n').append(new String(row, 0, row.length));
            return text.substring(1);
        }
        int first = table[0][0];
        if (type == char.class || type == Character.class) return (char) first;
        if (type == boolean.class || type == Boolean.class) return first != 0;
        java.lang.reflect.Type item = item(type);
        if (item == null) return first;
        boolean holdsRows = item == String.class || item(item) != null;
        java.util.ArrayList<Object> items = new java.util.ArrayList<>();
        if (holdsRows) for (int[] row : table) items.add(value(item, new int[][] {row}));
        else for (int cell : table[0]) items.add(value(item, new int[][] {{cell}}));
        if (!(type instanceof Class)) return items;
        Object array = java.lang.reflect.Array.newInstance((Class<?>) item, items.size());
        for (int i = 0; i < items.size(); i++) java.lang.reflect.Array.set(array, i, items.get(i));
        return array;
    }

    static void write(StringBuilder record, Object value) {
        if (value instanceof Object[]) value = java.util.Arrays.asList((Object[]) value);
        if (value instanceof char[]) value = new String((char[]) value);
        if (value == null || value instanceof Number || value instanceof Boolean) {
            record.append(value);
        } else if (value instanceof Iterable) {
            String comma = "";
            record.append('[');
            for (Object item : (Iterable<?>) value) {
                write(record.append(comma), item);
                comma = ",";
            }
            record.append(']');
        } else {
            record.append('"');
            for (char c : value.toString().toCharArray())
                record.append(c == '"' || c == '\\' || c == '\036' ? '?' : c);
            record.append('"');
        }
    }
}
"""

REFUSING = """
class MazewalkDriver {
    public static void main(String[] args) { throw new Error("WORDS"); }
}
"""

# LeetCode has JavaFX's.
PAIR = """
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
    public int hashCode() {
        return java.util.Objects.hashCode(getKey()) * 8191 + java.util.Objects.hashCode(getValue());
    }
}
"""
