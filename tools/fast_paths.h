/* Shortcuts for the operations that compiled rules do most often.
 *
 * mypyc calls a function for each of these, which can cost a fifth of a game's time. Each
 * shortcut handles the usual case in line, and leaves every other case and all errors to the
 * function that it stands for. tools/compile_group.py includes this file after mypyc's runtime.
 */
#if defined(__GNUC__) && !defined(Py_GIL_DISABLED) && SIZEOF_SIZE_T == 8

#define SHORTCUT static inline __attribute__((always_inline))

/* Rotating an int's tag bit to the top makes a long int, like a negative one, too large an index. */
SHORTCUT size_t as_index(CPyTagged x) { return x >> 1 | x << 63; }
SHORTCUT bool has_index(PyObject *items, size_t i) { return likely(i < (size_t)Py_SIZE(items)); }

#define LIST_READER(name, Index, to_index, own) \
    SHORTCUT PyObject *quick_##name(PyObject *list, Index index) { \
        size_t i = to_index(index); \
        return has_index(list, i) ? own(((PyListObject *)list)->ob_item[i]) : name(list, index); \
    }
LIST_READER(CPyList_GetItem, CPyTagged, as_index, Py_NewRef)
LIST_READER(CPyList_GetItemShort, CPyTagged, as_index, Py_NewRef)
LIST_READER(CPyList_GetItemInt64, int64_t, , Py_NewRef)
LIST_READER(CPyList_GetItemBorrow, CPyTagged, as_index, )
LIST_READER(CPyList_GetItemShortBorrow, CPyTagged, as_index, )
LIST_READER(CPyList_GetItemInt64Borrow, int64_t, , )
#define CPyList_GetItem quick_CPyList_GetItem
#define CPyList_GetItemShort quick_CPyList_GetItemShort
#define CPyList_GetItemInt64 quick_CPyList_GetItemInt64
#define CPyList_GetItemBorrow quick_CPyList_GetItemBorrow
#define CPyList_GetItemShortBorrow quick_CPyList_GetItemShortBorrow
#define CPyList_GetItemInt64Borrow quick_CPyList_GetItemInt64Borrow

SHORTCUT int quick_append(PyObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list);
    if (size >= ((PyListObject *)list)->allocated) return PyList_Append(list, item);
    ((PyListObject *)list)->ob_item[size] = Py_NewRef(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}
#define PyList_Append quick_append

SHORTCUT CPyTagged quick_bytes_item(PyObject *data, CPyTagged index) {
    size_t i = as_index(index);
    if (!has_index(data, i)) return CPyBytes_GetItem(data, index);
    return (CPyTagged)(uint8_t)((PyBytesObject *)data)->ob_sval[i] << 1;
}
#define CPyBytes_GetItem quick_bytes_item

#ifdef MYPYC_BYTEARRAY_EXTRA_OPS_H
SHORTCUT CPyTagged quick_bytearray_item(PyObject *data, CPyTagged index) {
    size_t i = as_index(index);
    if (!likely(PyByteArray_CheckExact(data)) || !has_index(data, i))
        return CPyByteArray_GetItem(data, index);
    return (CPyTagged)(uint8_t)((PyByteArrayObject *)data)->ob_start[i] << 1;
}
#define CPyByteArray_GetItem quick_bytearray_item

SHORTCUT bool quick_set_bytearray_item(PyObject *data, CPyTagged index, CPyTagged value) {
    size_t i = as_index(index), byte = as_index(value);
    if (!likely(PyByteArray_CheckExact(data) && byte < 256) || !has_index(data, i))
        return CPyByteArray_SetItem(data, index, value);
    ((PyByteArrayObject *)data)->ob_start[i] = (char)byte;
    return true;
}
#define CPyByteArray_SetItem quick_set_bytearray_item
#endif

/* In line, dividing by a constant becomes a multiplication. */
SHORTCUT int64_t quick_divide(int64_t x, int64_t y) {
    return likely(x >= 0 && y > 0) ? x / y : CPyInt64_Divide(x, y);
}
#define CPyInt64_Divide quick_divide

SHORTCUT int64_t quick_remainder(int64_t x, int64_t y) {
    return likely(x >= 0 && y > 0) ? x % y : CPyInt64_Remainder(x, y);
}
#define CPyInt64_Remainder quick_remainder

SHORTCUT CPyTagged quick_from_float(double x) {
    return likely(__builtin_fabs(x) < 1e18) ? (CPyTagged)(Py_ssize_t)x << 1 : CPyTagged_FromFloat(x);
}
#define CPyTagged_FromFloat quick_from_float

/* Python keeps one object for each int up to 256. Squares and cards run higher than that. */
#define KEPT_INTS 4096
static PyObject *kept_ints[KEPT_INTS];

static PyObject *quick_int_object(CPyTagged x) {
    size_t i = as_index(x);
    if (unlikely(i >= KEPT_INTS)) return CPyTagged_StealAsObject(x);
    if (unlikely(kept_ints[i] == NULL)) kept_ints[i] = CPyTagged_StealAsObject(x);
    return Py_NewRef(kept_ints[i]);
}
#define CPyTagged_StealAsObject quick_int_object

static PyObject *quick_i64_object(long long x) {
    return likely((size_t)x < KEPT_INTS) ? quick_int_object(x << 1) : PyLong_FromLongLong(x);
}
#define PyLong_FromLongLong quick_i64_object

/* A plain int's value, or PY_SSIZE_T_MIN for anything else. */
SHORTCUT Py_ssize_t as_number(PyObject *x) {
    int overflow = 1;
    Py_ssize_t number = PyLong_CheckExact(x) ? CPyLong_AsSsize_tAndOverflow(x, &overflow) : 0;
    return overflow ? PY_SSIZE_T_MIN : number;
}

/* `x in items` would call `==` in full for each int in the list that is not x. */
static int quick_contains(PyObject *items, PyObject *wanted) {
    Py_ssize_t number = as_number(wanted);
    if (!PyList_CheckExact(items) || number == PY_SSIZE_T_MIN)
        return PySequence_Contains(items, wanted);
    for (Py_ssize_t i = 0; i < Py_SIZE(items); i++) {
        Py_ssize_t item = as_number(((PyListObject *)items)->ob_item[i]);
        if (item == number) return 1;
        if (unlikely(item == PY_SSIZE_T_MIN)) return PySequence_Contains(items, wanted);
    }
    return 0;
}
#define PySequence_Contains quick_contains

#endif
