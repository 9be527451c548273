struct point {
  double x, y;
};

struct point midpoint(struct point a, struct point b);
// The area of a polygon with `count` corners.
double area(const double *xs, const double *ys, int count);
