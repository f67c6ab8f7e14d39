/* Reading tables from any thread. A file is opened at its first read, and then kept open. */
#ifndef KF_TABLE_FILES_H
#define KF_TABLE_FILES_H

#include <Python.h>
#include <stdint.h>

/* macOS lets a process have 256 files open. Beyond this many, each read opens its own. */
enum { KF_MOST_KEPT_OPEN = 160 };

#ifdef _WIN32
#include "system.h"

typedef wchar_t kf_letter;

/* Other programs may still delete the file. */
static int64_t kf_open(const kf_letter *path) {
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return (intptr_t)CreateFileW(
        path, GENERIC_READ, sharing, NULL, OPEN_EXISTING, FILE_FLAG_RANDOM_ACCESS, NULL);
}

static void kf_close(int64_t handle) { CloseHandle((HANDLE)(intptr_t)handle); }

static int kf_read_all(int64_t handle, uint64_t offset, void *bytes, uint32_t size) {
    OVERLAPPED place = {0};
    DWORD got;
    place.Offset = (DWORD)offset;
    place.OffsetHigh = (DWORD)(offset >> 32);
    return ReadFile((HANDLE)(intptr_t)handle, bytes, size, &got, &place) && got == size;
}

#define kf_shared_add(number, more) InterlockedExchangeAdd64(number, more)
#define kf_shared_set_if_zero(number, value) (!InterlockedCompareExchange64(number, value, 0))
#else
#include <fcntl.h>
#include <unistd.h>

typedef char kf_letter;

static int64_t kf_open(const kf_letter *path) { return open(path, O_RDONLY | O_CLOEXEC); }

static void kf_close(int64_t handle) { close((int)handle); }

static int kf_read_all(int64_t handle, uint64_t offset, void *bytes, uint32_t size) {
    return pread((int)handle, bytes, size, (off_t)offset) == (ssize_t)size;
}

#define kf_shared_add(number, more) __sync_fetch_and_add(number, more)
#define kf_shared_set_if_zero(number, value) __sync_bool_compare_and_swap(number, 0, value)
#endif

typedef struct {
    kf_letter *path;
    int64_t kept; /* 0, or one more than its handle. */
} kf_file;

static int64_t kf_kept_open;

static int kf_read_at(kf_file *file, uint64_t offset, void *bytes, uint32_t size) {
    int64_t handle = kf_shared_add(&file->kept, 0) - 1;
    if (handle != -1) return kf_read_all(handle, offset, bytes, size);
    if ((handle = kf_open(file->path)) == -1) return 0;
    int whole = kf_read_all(handle, offset, bytes, size);
    if (kf_shared_add(&kf_kept_open, 1) >= KF_MOST_KEPT_OPEN
        || !kf_shared_set_if_zero(&file->kept, handle + 1)) {
        kf_shared_add(&kf_kept_open, -1);
        kf_close(handle);
    }
    return whole;
}

/* The two below need the GIL. Returns 0, with an exception set, if the path is none. */
static int kf_name_file(kf_file *file, PyObject *path) {
#ifdef _WIN32
    file->path = PyUnicode_AsWideCharString(path, NULL);
#else
    PyObject *bytes = PyUnicode_EncodeFSDefault(path);
    if (!bytes) return 0;
    size_t size = (size_t)PyBytes_GET_SIZE(bytes) + 1;
    file->path = (char *)PyMem_Malloc(size);
    if (file->path) memcpy(file->path, PyBytes_AS_STRING(bytes), size);
    else PyErr_NoMemory();
    Py_DECREF(bytes);
#endif
    return file->path != NULL;
}

static void kf_forget_file(kf_file *file) {
    PyMem_Free(file->path);
    if (!file->kept) return;
    kf_close(file->kept - 1);
    kf_shared_add(&kf_kept_open, -1);
}

#endif
