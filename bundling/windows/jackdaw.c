/* A screen reader for the trial, which answers as JAWS does and writes what it is told to
   C:\heard.txt. It runs while "rundll32 jackdaw.dll,run" has its window open. */
#include <ole2.h>
#include <stdio.h>

#define EXPORTED __declspec(dllexport)

static HRESULT note(const char *way, BSTR text, VARIANT_BOOL *done) {
    char line[8192];
    FILE *heard = fopen("C:\\heard.txt", "ab");
    WideCharToMultiByte(CP_UTF8, 0, text, -1, line, sizeof line, NULL, NULL);
    fprintf(heard, "%s %s\n", way, line);
    fclose(heard);
    *done = VARIANT_TRUE;
    return S_OK;
}

static HRESULT say(void *self, BSTR text, VARIANT_BOOL cuts_off, VARIANT_BOOL *done) {
    return note("say", text, done);
}

static HRESULT run_function(void *self, BSTR call, VARIANT_BOOL *done) {
    return note("run", call, done);
}

static HRESULT query(void *self, REFIID wanted, void **found) {
    *found = self;
    return S_OK;
}

static HRESULT agree(void *self) { return S_OK; }

/* IUnknown's three methods, IDispatch's four, and then the reader's own. */
static void *reader_methods[] = {query, agree, agree, [8] = say, agree, [12] = run_function};
static void *reader = reader_methods;

static HRESULT create(void *self, IUnknown *outer, REFIID wanted, void **made) {
    return query(&reader, wanted, made);
}

static void *factory_methods[] = {query, agree, agree, create, agree};
static void *factory = factory_methods;

HRESULT EXPORTED DllGetClassObject(REFCLSID kind, REFIID wanted, void **found) {
    return query(&factory, wanted, found);
}

void EXPORTED run(void) {
    WNDCLASSA kind = {.lpfnWndProc = DefWindowProcA, .lpszClassName = "JFWUI2"};
    MSG message;
    RegisterClassA(&kind);
    CreateWindowA(kind.lpszClassName, "", 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL);
    fclose(fopen("C:\\heard.txt", "ab"));
    while (GetMessageA(&message, NULL, 0, 0)) DispatchMessageA(&message);
}
