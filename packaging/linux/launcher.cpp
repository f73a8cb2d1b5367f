// Stands in the portable folder's bin/ under each program's name. It starts that program through the folder's own
// loader and libraries, by arguments alone: a variable would leak into git, hooks and the browser.

#include <cstdio>
#include <string>
#include <unistd.h>
#include <vector>

namespace {

constexpr int couldNotDoIt = 2;

int failOn(const std::string &path)
{
    std::perror(("Cannot start " + path).c_str());
    return couldNotDoIt;
}

} // namespace

int main(int argc, char *argv[])
{
    // Unlike argv[0], this sees through PATH and symbolic links.
    const char *const link = "/proc/self/exe";
    std::string self(4096, '\0');
    const ssize_t length = readlink(link, self.data(), self.size());
    if (length < 0)
        return failOn(link);
    self.resize(size_t(length));

    const size_t slash = self.rfind('/');
    const std::string name = self.substr(slash);
    const std::string folder = self.substr(0, self.rfind('/', slash - 1));
    const std::string loader = folder + "/libexec/loader" + name;
    const std::string program = folder + "/libexec" + name;

    // The loader expands $ORIGIN after it splits the list, so the folder's name may hold a colon.
    std::vector<const char *> arguments{loader.c_str(), "--library-path", "$ORIGIN/../lib",
                                        "--argv0",      self.c_str(),     program.c_str()};
    if (argc > 1)
        arguments.insert(arguments.end(), argv + 1, argv + argc);
    arguments.push_back(nullptr);
    execv(loader.c_str(), const_cast<char *const *>(arguments.data()));
    return failOn(loader);
}
