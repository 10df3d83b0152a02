/* scaling.py, in C. Its loops become vector instructions, which mypyc's checks would prevent. */
#include <Python.h>
#include <stdint.h>
#include <string.h>

/* Most of an observation is terrain, or is as it was at the last call. This many bytes are passed
 * over at once if none of them has changed. */
#define BLOCK 32

static inline int differs(const uint8_t *now, const uint8_t *last) {
    uint64_t words[2][BLOCK / 8], changes = 0;
    memcpy(words[0], now, BLOCK);
    memcpy(words[1], last, BLOCK);
    for (int i = 0; i < BLOCK / 8; i++) changes |= words[0][i] ^ words[1][i];
    return changes != 0;
}

static inline void divide(const uint8_t *__restrict now, const uint8_t *__restrict highs,
                          float *__restrict values, Py_ssize_t count) {
    for (Py_ssize_t i = 0; i < count; i++) values[i] = (float)now[i] / (float)highs[i];
}

static void scale_run(const uint8_t *now, const uint8_t *highs, uint8_t *last, float *values,
                      Py_ssize_t count) {
    Py_ssize_t at = 0;
    for (; at + BLOCK <= count; at += BLOCK) {
        if (differs(now + at, last + at)) {
            divide(now + at, highs + at, values + at, BLOCK);
            memcpy(last + at, now + at, BLOCK);
        }
    }
    divide(now + at, highs + at, values + at, count - at);
    memcpy(last + at, now + at, count - at);
}

static int scale_runs(PyObject *written, PyObject *runs, PyObject *highs, PyObject *last,
                      PyObject *floats) {
    Py_ssize_t done = 0, size = Py_SIZE(highs);
    int32_t run[2];
    if (Py_SIZE(last) != size || Py_SIZE(floats) != size * (Py_ssize_t)sizeof(float)) return 0;
    for (size_t at = 0; at + sizeof run <= (size_t)Py_SIZE(runs); at += sizeof run) {
        memcpy(run, PyBytes_AS_STRING(runs) + at, sizeof run);
        Py_ssize_t start = run[0], count = run[1] - start;
        if (start < 0 || count < 0 || run[1] > Py_SIZE(written) || done + count > size) return 0;
        scale_run((uint8_t *)PyByteArray_AS_STRING(written) + start,
                  (uint8_t *)PyBytes_AS_STRING(highs) + done,
                  (uint8_t *)PyByteArray_AS_STRING(last) + done,
                  (float *)PyByteArray_AS_STRING(floats) + done, count);
        done += count;
    }
    return done == size;
}

static PyObject *scale(PyObject *module, PyObject *const *args, Py_ssize_t count) {
    if (count != 5 || !PyByteArray_Check(args[0]) || !PyBytes_Check(args[1]) ||
        !PyBytes_Check(args[2]) || !PyByteArray_Check(args[3]) || !PyByteArray_Check(args[4]))
        return PyErr_Format(PyExc_TypeError, "the arguments are not those of scaling.py");
    if (!scale_runs(args[0], args[1], args[2], args[3], args[4]))
        return PyErr_Format(PyExc_ValueError, "the runs do not fit the buffers");
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"scale", (PyCFunction)(void (*)(void))scale, METH_FASTCALL, NULL},
    {NULL, NULL, 0, NULL},
};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "scaling", NULL, 0, methods};

PyMODINIT_FUNC PyInit_scaling(void) { return PyModuleDef_Init(&module); }
